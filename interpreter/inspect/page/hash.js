// The 64 bits of a hash, split into the parts that the map uses.
import { byId, element, hex } from './dom.js';
import { stepsOf } from './trace.js';

const part = (className, bits, caption) => element('div', className, element('code', '', ...bits), element('span', '', caption));

function whyNoHash(operation) {
  if (stepsOf(operation, 'choose').length > 0) return 'No hash: with one bucket, comparing the keys is quicker.';
  return 'This step hashes no key.';
}

export function showHash(operation) {
  const hashed = stepsOf(operation, 'hash').at(-1);
  const chosen = stepsOf(operation, 'choose').at(-1);
  if (!hashed || !chosen) {
    byId('hash').replaceChildren(element('p', '', whyNoHash(operation)));
    return;
  }
  const bits = BigInt(`0x${hashed.hash}`).toString(2).padStart(64, '0');
  const low = bits.slice(64 - chosen.bits);
  const { header } = operation;
  const old = chosen.array === header.oldbuckets;
  // While the array doubles, the highest of the B bits is the new one, which splits each old bucket in two.
  const splits = header.oldbuckets !== null && !old && (header.flags & 8) === 0;
  const lowBits = splits ? [element('u', low[0] === '1' ? 'high' : 'low', low[0]), low.slice(1)] : [low || '–'];
  byId('hash').replaceChildren(
    part('top', [bits.slice(0, 8)], `tophash ${hex(hashed.tophash, 2)}`),
    part('rest', [bits.slice(8, 64 - chosen.bits)], `hash ${hashed.hash}`),
    part('index', lowBits, `${old ? 'old ' : ''}bucket ${chosen.bucket}`),
  );
}
