import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gzip } from './saving';

test.each([-3, -2, -1, 0, 1])(
  'a character %i bytes from the end of a chunk is compressed whole',
  async (shift) => {
    const text = `${'a'.repeat(2 ** 18 + shift)}🙂é${'b'.repeat(2 ** 19)}`;
    const blob = await gzip(null, text);
    expect(gunzipSync(await blob.arrayBuffer()).toString() === text).toBe(true);
  },
);
