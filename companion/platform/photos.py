"""Makes a photo fit to store, in a native build. On the web the browser does it."""

import io

from PIL import Image, ImageOps

LONGEST = 2000  # pixels


def scaled_down(photo: bytes, most: int) -> bytes:
    """An upright JPEG of at most so many bytes. What is no picture comes back empty, to be refused."""
    try:
        picture: Image.Image = Image.open(io.BytesIO(photo))
        picture.thumbnail((LONGEST, LONGEST))  # first, so that no full-size copy is made
        picture = ImageOps.exif_transpose(picture).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return b""
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    while True:
        jpeg = io.BytesIO()
        flat.save(jpeg, "JPEG", quality=75)
        if jpeg.tell() <= most:
            return jpeg.getvalue()
        flat.thumbnail((max(flat.size) * 0.8,) * 2)
