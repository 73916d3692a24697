"""Figures as pictures in the text: SVG, with a PNG for programs that show none."""

from worksheets.base.messages import messages
from worksheets.base.threads import LIBRARIES
from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.figure import Figure
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.placing import padded
from worksheets.drawing.theme import Theme
from worksheets.writers.word.markup import SCHEMAS, escaped

_EMU = 12_700
"""So many of the units in which Word measures pictures make a point."""
_DRAWING = f"{SCHEMAS}/drawingml/2006"
_SVG_EXTENSION = "{96DAC541-7B7A-43D3-8B79-37D633B846F1}"
_SVG_SCHEMA = "http://schemas.microsoft.com/office/drawing/2016/SVG/main"


class Pictures:
    """Holds each picture once, however often it is shown."""

    def __init__(self, theme: Theme, fonts: Fonts, lang: str) -> None:
        self.say = messages("", lang)
        """The messages give the alt text of a figure that has no description."""
        self._theme, self._fonts = theme, fonts.for_boards()
        self._numbers: dict[tuple[Figure, float], int] = {}
        self._bitmaps: dict[Bitmap, str] = {}
        self._shown = 0

    def figure_run(self, figure: Figure, scale: float, alt: str = "") -> str:
        """Return a run that shows the figure at `scale` points to a cell."""
        scale = round(scale, 3)
        box = padded(figure)
        number = self._numbers.setdefault((figure, scale), len(self._numbers) + 1)
        blip = (
            f'<a:blip r:embed="image{number}png"><a:extLst><a:ext uri="{_SVG_EXTENSION}">'
            f'<asvg:svgBlip xmlns:asvg="{_SVG_SCHEMA}" r:embed="image{number}svg"/>'
            "</a:ext></a:extLst></a:blip>"
        )
        title = figure.title or alt
        alt = alt or figure.description or figure.title
        return self._inline(blip, box.width * scale, box.height * scale, title, alt)

    def bitmap_run(self, bitmap: Bitmap, width: float, height: float, alt: str) -> str:
        name = self._bitmaps.setdefault(bitmap, f"picture{len(self._bitmaps) + 1}.{bitmap.ending}")
        return self._inline(
            f'<a:blip r:embed="{name.replace(".", "")}"/>', width, height, name, alt
        )

    def _inline(self, blip: str, width: float, height: float, title: str, alt: str) -> str:
        self._shown += 1
        size = f'cx="{round(width * _EMU)}" cy="{round(height * _EMU)}"'
        name = f'id="{self._shown}" name="{escaped(title)}"'
        return (
            '<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">'
            f'<wp:extent {size}/><wp:docPr {name} descr="{escaped(alt)}"/><wp:cNvGraphicFramePr>'
            f'<a:graphicFrameLocks xmlns:a="{_DRAWING}/main" noChangeAspect="1"/>'
            f'</wp:cNvGraphicFramePr><a:graphic xmlns:a="{_DRAWING}/main">'
            f'<a:graphicData uri="{_DRAWING}/picture"><pic:pic xmlns:pic="{_DRAWING}/picture">'
            f"<pic:nvPicPr><pic:cNvPr {name}/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>"
            f"{blip}<a:stretch><a:fillRect/></a:stretch></pic:blipFill>"
            f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
            '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic>'
            "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )

    def files(self) -> dict[str, bytes]:
        """Paint the figures, and return the file of every picture by its name."""
        files = {name: bitmap.data for bitmap, name in self._bitmaps.items()}
        with LIBRARIES:
            from worksheets.writers.png import paint_stand_in
            from worksheets.writers.svg import paint_svg

            for (figure, scale), number in self._numbers.items():
                for kind, paint in (("png", paint_stand_in), ("svg", paint_svg)):
                    files[f"image{number}.{kind}"] = paint(figure, self._theme, self._fonts, scale)
        return files
