import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centeredCrop, cropSquare, dragCrop, fitCrop } from './avatarCrop';

const side = fc.integer({ min: 1, max: 12_000 });
const amount = fc.double({ min: -9, max: 9, noNaN: true });

test('after any drags and zooms, the square lies inside the picture', () => {
  const moves = fc.array(fc.tuple(amount, amount, amount));
  fc.assert(
    fc.property(side, side, moves, (width, height, steps) => {
      const picture = { width, height };
      let crop = centeredCrop(picture);
      for (const [right, down, zoom] of steps) {
        crop = fitCrop(picture, { ...dragCrop(picture, crop, right, down), zoom });
      }
      const square = cropSquare(picture, crop);
      expect(Math.min(square.left, square.top)).toBeGreaterThan(-1e-6);
      expect(square.left + square.side).toBeLessThan(width + 1e-6);
      expect(square.top + square.side).toBeLessThan(height + 1e-6);
    }),
    { seed: 5 },
  );
});

test('the picture follows the finger at any zoom', () => {
  const picture = { width: 900, height: 300 };
  const zoomed = { ...centeredCrop(picture), zoom: 2 };
  expect(cropSquare(picture, dragCrop(picture, zoomed, 1, -0.5))).toEqual({
    left: 225,
    top: 150,
    side: 150,
  });
});
