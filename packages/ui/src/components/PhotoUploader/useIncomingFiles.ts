import { type DragEvent, useEffect, useEffectEvent, useState } from 'react';

/** Takes files that are dropped on an element, or pasted anywhere on the page. */
export function useIncomingFiles(onFiles: (files: File[]) => void) {
  const [dropping, setDropping] = useState(false);

  const takePasted = useEffectEvent((event: ClipboardEvent) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // Text copied from a word processor comes with a picture of itself.
    const isText = types.includes('text/plain') && types.includes('text/html');
    if (files.length === 0 || isText) return;
    event.preventDefault();
    onFiles(Array.from(files));
  });

  useEffect(() => {
    const listener = (event: ClipboardEvent) => takePasted(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);

  return {
    'data-dropping': dropping || undefined,
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      setDropping(true);
    },
    onDragLeave: () => setDropping(false),
    onDrop(event: DragEvent) {
      event.preventDefault();
      setDropping(false);
      if (event.dataTransfer.files.length > 0) onFiles(Array.from(event.dataTransfer.files));
    },
  };
}
