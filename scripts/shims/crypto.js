// Loading node:crypto takes a twentieth of the time to the first frame, which needs only some random bytes
// and a few hashes. This gives those without it, and loads it for any more.
import { closeSync, openSync, readSync } from 'node:fs';
import { sha256 } from './sha256.js';

const HASHES_WITHOUT_LOADING = 4;
const LONGEST_WITHOUT_LOADING = 256;

let hashes = 0;
const nodeCrypto = () => process.getBuiltinModule('node:crypto');

function systemRandomBytes(length) {
  const [file, bytes] = [openSync('/dev/urandom', 'r'), Buffer.alloc(length)];
  const isFilled = readSync(file, bytes) === length;
  closeSync(file);
  return isFilled ? bytes : undefined;
}

/** As Node's own. */
export function randomBytes(length) {
  try {
    const bytes = process.platform === 'win32' ? undefined : systemRandomBytes(length);
    if (bytes) return bytes;
  } catch {
    // A sandbox may have no /dev.
  }
  return nodeCrypto().randomBytes(length);
}

/** As Node's own, for one `update` and one `digest`. */
export function createHash(algorithm) {
  if (hashes >= HASHES_WITHOUT_LOADING) return nodeCrypto().createHash(algorithm);
  hashes += 1;
  const hashOf = (data, encoding) =>
    algorithm === 'sha256' &&
    typeof data === 'string' &&
    data.length <= LONGEST_WITHOUT_LOADING &&
    encoding === 'hex'
      ? sha256(data)
      : nodeCrypto().createHash(algorithm).update(data).digest(encoding);
  return { update: (data) => ({ digest: (encoding) => hashOf(data, encoding) }) };
}
