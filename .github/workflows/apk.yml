name: Build the Android APK

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      # Android installs an update, and so keeps the games, only if the same key signed it.
      - name: Fetch the signing key
        env:
          KEY_STORE: ${{ secrets.ANDROID_KEY_STORE }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -z "$KEY_STORE" ] || [ -z "$PASSWORD" ]; then
            echo "::error::Set the secrets ANDROID_KEY_STORE and ANDROID_KEY_PASSWORD: see docs/installing.md."
            exit 1
          fi
          echo "$KEY_STORE" | base64 --decode > "$RUNNER_TEMP/key.jks"
      - run: pip install flet-cli==1.0.5
      - run: flet build apk --yes --build-number "$GITHUB_RUN_NUMBER"
        env:
          FLET_ANDROID_SIGNING_KEY_STORE: ${{ runner.temp }}/key.jks
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_ALIAS: upload
      - uses: actions/upload-artifact@v7
        with:
          name: matrix-companion-apk
          path: build/apk
