"""HTML and SVG in which whatever a player typed stays text."""

from html import escape


class Html(str):
    """Markup that we made. Every other string is escaped on its way into an element."""


def element(tag: str, *content: str, **attributes: object) -> Html:
    opening = "".join(
        f' {key.replace("_", "-")}="{escape(str(v))}"' for key, v in attributes.items()
    )
    inside = "".join(part if isinstance(part, Html) else escape(part) for part in content)
    return Html(f"<{tag}{opening}>{inside}</{tag}>\n")
