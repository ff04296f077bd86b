import { crc32, deflateRawSync } from "node:zlib";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const GROUP_DIGITS = [0, 2, 3, 5, 6, 7, 9, 10, 11];

/** As docs/scenes.md describes it, so that a link can hold any tick and any hash. */
export function fragment(scene, tick, hash) {
  const header = Buffer.alloc(12);
  header.writeUInt32LE(tick);
  header.writeBigUInt64LE(BigInt(`0x${hash}`), 4);
  const packed = deflateRawSync(Buffer.concat([header, Buffer.from(scene)]));
  const bytes = Buffer.concat([Buffer.alloc(4), packed]);
  bytes.writeUInt32LE(crc32(packed));
  let text = "v1z";
  for (let start = 0; start < bytes.length; start += 8) {
    const group = bytes.subarray(start, start + 8);
    let number = Buffer.concat([group], 8).readBigUInt64LE();
    for (let digit = 0; digit < GROUP_DIGITS[group.length]; digit++, number /= 62n) {
      text += DIGITS[number % 62n];
    }
  }
  return text;
}
