// Every picture is drawn on a 400 × 300 canvas. Cards may crop it to the middle square.

export const PICTURE_SIZE = { width: 800, height: 600 } as const;

export function picture(...parts: string[]): string {
  const { width, height } = PICTURE_SIZE;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 400 300">${parts.join('')}</svg>`;
}

export function rect(x: number, y: number, w: number, h: number, fill: string, radius = 0): string {
  const corners = radius ? ` rx="${radius}"` : '';
  return `<rect x="${x}" y="${y}" width="${w}" height="${h}" fill="${fill}"${corners}/>`;
}

export function circle(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, stroke: string, width = 2): string {
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function group(...parts: string[]): string {
  return parts.join('');
}

export function repeat(times: number, draw: (index: number) => string): string {
  return Array.from({ length: times }, (_, index) => draw(index)).join('');
}

/** Moves a drawing's origin to a point. A negative scale also mirrors it. */
export function at(x: number, y: number, scale: number, ...parts: string[]): string {
  return `<g transform="translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})">${parts.join('')}</g>`;
}

/** The whole canvas, mirrored when asked: one layout then gives two scenes. */
export function mirrored(mirror: boolean, ...parts: string[]): string {
  return mirror ? at(400, 0, -1, ...parts) : group(...parts);
}

/** The whole canvas, enlarged around a point. */
export function closeUp(x: number, y: number, zoom: number, ...parts: string[]): string {
  return at(200 - x * zoom, 150 - y * zoom, zoom, ...parts);
}
