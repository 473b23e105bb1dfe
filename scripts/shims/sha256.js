// SHA-256 as FIPS 180-4 defines it. It is slower than Node's, but costs nothing to load.

const primes = [];
for (let number = 2; primes.length < 64; number++) {
  let index = 0;
  while (primes[index] ** 2 <= number && number % primes[index] !== 0) index++;
  if (!(primes[index] ** 2 <= number)) primes.push(number);
}
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const START = primes.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = primes.map((prime) => fractionBits(Math.cbrt(prime)));

const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

function compress(state, block) {
  const words = new Int32Array(64);
  let [a, b, c, d, e, f, g, h] = state;
  for (let round = 0; round < 64; round++) {
    if (round < 16) words[round] = block.getInt32(4 * round);
    else {
      const x = words[round - 15];
      const y = words[round - 2];
      const mixed = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
      words[round] = words[round - 16] + words[round - 7] + mixed;
    }
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const sum =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[round] + words[round];
    h = g;
    g = f;
    f = e;
    e = (d + sum) | 0;
    d = c;
    c = b;
    b = a;
    a = (sum + (rotate(b, 2) ^ rotate(b, 13) ^ rotate(b, 22)) + majority) | 0;
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}

/** The SHA-256 of a text's UTF-8, in hex. */
export function sha256(text) {
  const length = Buffer.byteLength(text);
  const message = Buffer.alloc(64 * Math.ceil((length + 9) / 64));
  message.write(text);
  message[length] = 0x80;
  new DataView(message.buffer).setUint32(message.length - 4, 8 * length);
  let state = START;
  for (let at = 0; at < message.length; at += 64)
    state = compress(state, new DataView(message.buffer, at, 64));
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
