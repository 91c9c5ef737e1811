name: Build the Android APK

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install flet-cli==1.0.5 && flet build apk --yes
      - uses: actions/upload-artifact@v4
        with:
          name: matrix-companion-apk
          path: build/apk
