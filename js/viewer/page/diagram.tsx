import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useSession } from "./session.js";
import { type Theme, ThemeContext } from "./theme.js";

type Drawing = { svg: string } | { fault: string };

let frame: Promise<Window | null> | undefined;

/**
 * Shows a diagram as an image, so that no script in it runs. If the project has no Mermaid, it shows the
 * source.
 */
export function Diagram({ source }: { source: string }): VNode {
  const { source: recordSource } = useSession();
  const theme = useContext(ThemeContext);
  const [drawing, setDrawing] = useState<Drawing>();
  const canDraw = recordSource.way === "live" && recordSource.hasDiagrams;
  useEffect(() => {
    if (canDraw) void draw(source, theme).then(setDrawing);
  }, [canDraw, source, theme]);
  if (drawing && "svg" in drawing) {
    return (
      <figure>
        <img
          alt="A Mermaid diagram; its source follows"
          src={`data:image/svg+xml,${encodeURIComponent(drawing.svg)}`}
        />
        <details>
          <summary>Source</summary>
          <pre>{source}</pre>
        </details>
      </figure>
    );
  }
  let caption = "";
  if (drawing) caption = `It cannot be drawn: ${drawing.fault}`;
  else if (canDraw) caption = "Drawing…";
  else if (recordSource.way === "live")
    caption = "It is drawn by handoff view if the project has mermaid installed.";
  return (
    <figure>
      <pre>{source}</pre>
      <figcaption class="muted">Mermaid source. {caption}</figcaption>
    </figure>
  );
}

async function draw(source: string, theme: Theme): Promise<Drawing> {
  frame ??= openFrame();
  const painter = await frame;
  const { port1, port2 } = new MessageChannel();
  painter?.postMessage({ source, theme: theme === "dark" ? "dark" : "neutral" }, "*", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Drawing>) => resolve(data);
  });
}

function openFrame(): Promise<Window | null> {
  const element = Object.assign(document.createElement("iframe"), {
    className: "painter",
    inert: true,
    title: "Diagrams",
  });
  element.sandbox.add("allow-scripts");
  element.src = "diagrams";
  document.body.append(element);
  return new Promise((resolve) => element.addEventListener("load", () => resolve(element.contentWindow)));
}
