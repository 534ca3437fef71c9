import sharp from 'sharp';

/** A plain picture, ready for `.jpeg()`, `.png()` or any other format. */
export function picture(width = 800, height = 600) {
  return sharp({ create: { width, height, channels: 3, background: '#3070c0' } });
}

export async function jpegFile(width?: number, height?: number): Promise<File> {
  return new File([await picture(width, height).jpeg().toBuffer()], 'anh.jpg');
}
