/** A 64-bit value as two 32-bit words. */
export type Words = readonly [number, number];

const KEY_PARITY = 0x1bd11bda;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/**
 * Threefry-2x32 with 20 rounds, a counter-based generator by Salmon, Moraes, Dror and Shaw. It gives 64
 * random bits for any counter, far quicker than a hash does, but is not meant to keep secrets.
 */
export function threefry(key: Words, low: number, high: number): Words {
  let first = key[0];
  let second = key[1];
  let third = KEY_PARITY ^ first ^ second;
  let x = (low + first) | 0;
  let y = (high + second) | 0;
  // Five groups of four rounds. The groups take turns at two sets of rotations, and each ends by adding the key.
  for (let group = 1; group <= 5; group++) {
    const isOdd = group % 2 === 1;
    x = (x + y) | 0;
    y = rotate(y, isOdd ? 13 : 17) ^ x;
    x = (x + y) | 0;
    y = rotate(y, isOdd ? 15 : 29) ^ x;
    x = (x + y) | 0;
    y = rotate(y, isOdd ? 26 : 16) ^ x;
    x = (x + y) | 0;
    y = rotate(y, isOdd ? 6 : 24) ^ x;
    x = (x + second) | 0;
    y = (y + third + group) | 0;
    const used = first;
    first = second;
    second = third;
    third = used;
  }
  return [x, y];
}
