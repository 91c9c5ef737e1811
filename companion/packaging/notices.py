"""The licences of everything in the bundle, as one page of text."""

from importlib.metadata import distribution

from companion.packaging.sources import ASSETS, PHONE_LIBRARIES, runtime

RULE = "\n\n" + "=" * 78 + "\n"


def notices() -> bytes:
    parts = [(ASSETS / "NOTICES.txt").read_text("utf-8")]
    for name in dict.fromkeys(PHONE_LIBRARIES.values()):
        package = distribution(name)
        licence = ", ".join(package.metadata.get_all("License-Expression") or ["see below"])
        texts = [
            file.read_text("utf-8")
            for file in package.files or []
            if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING"))
        ]
        parts.append("\n\n".join([f"{name} {package.version}: {licence}", *texts]))
    flutter = (runtime() / "assets" / "NOTICES").read_text("utf-8")
    # The mark tells a browser the encoding, whatever the host says.
    return RULE.join([*parts, f"Flet's Flutter client\n\n{flutter}"]).encode("utf-8-sig")
