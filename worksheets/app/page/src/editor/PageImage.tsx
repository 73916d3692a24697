import { useEffect, useRef, useState } from "preact/hooks";
import { ask, generation as currentGeneration } from "../engine/client";
import type { PageFacts } from "../protocol";
import { say } from "../words";

const LEAST_PIXEL_RATIO = 1.5;
const MOST_PIXELS_ACROSS = 2200;
/** Widths are rounded up to this, so that a window that grows does not repaint at every pixel. */
const WIDTH_STEP = 100;

interface Props {
  page: PageFacts;
  number: number;
  generation: number;
  /** Is told how far down the page the click was, from 0 to 1. */
  onClick: (down: number) => void;
}

/** Returns a ref for a canvas, and its width in pixels while it is nearly in sight, or else 0. */
function useWidthInSight() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isNear, setNear] = useState(false);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const sight = new IntersectionObserver(
      (seen) => setNear(seen.at(-1)?.isIntersecting ?? false),
      {
        root: element.closest(".scroller"),
        rootMargin: "30% 0px",
      },
    );
    const size = new ResizeObserver(() => {
      const pixels = element.clientWidth * Math.max(devicePixelRatio, LEAST_PIXEL_RATIO);
      setWidth(Math.min(MOST_PIXELS_ACROSS, Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP));
    });
    sight.observe(element);
    size.observe(element);
    return () => [sight, size].forEach((observer) => observer.disconnect());
  }, []);
  return [canvas, isNear ? width : 0] as const;
}

/** Shows one page of the preview. The old picture stays until the new one is painted. */
export function PageImage({ page, number, generation, onClick }: Props) {
  const [canvas, width] = useWidthInSight();
  const [painted, setPainted] = useState("");
  const wanted = `${generation}/${page.id}/${width}`;
  useEffect(() => {
    if (!width || painted === wanted) return;
    let isCurrent = true;
    const isWanted = () => isCurrent && generation === currentGeneration.peek();
    ask("paint", { page: page.id, width }, {}, { isWanted }).then(
      ({ height, files: { pixels } }) => {
        if (!isCurrent || !pixels || !canvas.current) return;
        const picture = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
        Object.assign(canvas.current, { width, height });
        canvas.current.getContext("2d")?.putImageData(picture, 0, 0);
        setPainted(wanted);
      },
      // The next preview paints it, or reports what is wrong.
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [wanted]);
  const [across, down] = page.size;
  return (
    <div
      class={across > down ? "page wide" : "page"}
      style={{ aspectRatio: `${across} / ${down}` }}
      aria-busy={width > 0 && painted !== wanted}
    >
      <canvas
        ref={canvas}
        onClick={(event) => onClick(event.offsetY / event.currentTarget.clientHeight)}
        role="img"
        aria-label={say("pages.page", { number })}
      />
      <p class="unseen">{page.text}</p>
    </div>
  );
}
