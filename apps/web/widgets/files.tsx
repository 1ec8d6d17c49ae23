// Files in and out of the page.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file goes to the engine as bytes, since only the engine turns bytes into text. */
export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await file.arrayBuffer());
}

interface Props {
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function OpenButton({ onFiles, multiple, children }: Props & { multiple?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (files.length > 0) {
      onFiles(files);
    }
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>{children}</button>
      <input ref={input} type="file" hidden multiple={multiple} onChange={take} />
    </>
  );
}

/** Takes files that are dropped anywhere on its children, an editor included. */
export function DropZone({ onFiles, children }: Props): JSX.Element {
  const [over, setOver] = useState(false);
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const hover = (event: DragEvent): void => {
    if (hasFiles(event)) {
      event.preventDefault();
      setOver(true);
    }
  };
  const drop = (event: DragEvent): void => {
    if (hasFiles(event)) {
      event.preventDefault();
      event.stopPropagation();
      setOver(false);
      onFiles([...(event.dataTransfer?.files ?? [])]);
    }
  };
  return (
    <div class={over ? "drop-zone over" : "drop-zone"} onDragOver={hover} onDragLeave={() => setOver(false)}
      onDropCapture={drop}>
      {children}
    </div>
  );
}
