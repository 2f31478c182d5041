// The icon, a wooden tray of marbles: one drawing, written as SVG, and as the PNG that home screens ask for.
import { crc32, deflateSync } from "node:zlib";
import type { Colours } from "./contents.ts";

/** A rounded square on a field of 64 by 64. With a radius of half its side it is a disc. */
interface Tile {
  x: number;
  y: number;
  half: number;
  radius: number;
  colour: string;
}

function tiles(colours: Colours): Tile[] {
  const tile = (x: number, y: number, half: number, radius: number, name: string): Tile => {
    return { x, y, half, radius, colour: colours[name] ?? "" };
  };
  const marbles = ["red", "yellow", "teal", "blue"].flatMap((name, index) => {
    const [x, y] = [21 + 22 * (index % 2), 21 + 22 * (index >> 1)];
    return [tile(x, y + 1, 10, 10, "wood-dark"), tile(x, y, 9, 9, name), tile(x - 3, y - 3, 2.4, 2.4, "cream")];
  });
  return [tile(32, 32, 32, 14, "brown"), tile(32, 32, 28, 10.5, "wood"), ...marbles];
}

export function iconSvg(colours: Colours): string {
  const shapes = tiles(colours).map(
    ({ x, y, half, radius, colour }) =>
      `<rect x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" rx="${radius}" fill="${colour}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${shapes.join("")}</svg>`;
}

/** Negative inside the tile. */
function distanceTo({ x, y, half, radius }: Tile, across: number, down: number): number {
  const beyond = (offset: number): number => Math.max(0, Math.abs(offset) - half + radius);
  return Math.hypot(beyond(across - x), beyond(down - y)) - radius;
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** The frame's colour runs to the edges, since a phone cuts the icon to a shape of its own. */
export function iconPng(colours: Colours, size: number): Buffer {
  const margin = 8;
  const scale = size / (64 + 2 * margin);
  const stride = 1 + 3 * size; // Each row starts with its filter, 0 for none.
  const pixels = Buffer.alloc(stride * size);
  for (const [index, tile] of tiles(colours).entries()) {
    const channels = Buffer.from(tile.colour.slice(1), "hex");
    for (let pixel = 0; pixel < size * size; pixel++) {
      const [column, row] = [pixel % size, Math.floor(pixel / size)];
      const distance = distanceTo(tile, (column + 0.5) / scale - margin, (row + 0.5) / scale - margin) * scale;
      const cover = index === 0 ? 1 : Math.min(1, 0.5 - distance);
      for (let channel = 0; cover > 0 && channel < 3; channel++) {
        const at = row * stride + 1 + 3 * column + channel;
        pixels[at] = Math.round(pixels.readUInt8(at) * (1 - cover) + channels.readUInt8(channel) * cover);
      }
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]); // 8 bits each of red, green and blue
  header.writeUInt32BE(size, 0);
  header.writeUInt32BE(size, 4);
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(pixels)), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([signature, ...chunks]);
}
