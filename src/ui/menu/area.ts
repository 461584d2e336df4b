// Rectangles in layout units, and the few ways of cutting them up that a menu needs.

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function middleOf({ left, top, width, height }: Area): { x: number; y: number } {
  return { x: left + width / 2, y: top + height / 2 };
}

export function inset({ left, top, width, height }: Area, across: number, down = across): Area {
  return {
    left: left + across,
    top: top + down,
    width: width - 2 * across,
    height: height - 2 * down,
  };
}

/** In the middle, and no larger than the area itself. */
export function centred(area: Area, mostWidth: number, mostHeight = Infinity): Area {
  const spare = (room: number, most: number) => Math.max(0, room - most) / 2;
  return inset(area, spare(area.width, mostWidth), spare(area.height, mostHeight));
}

export function cutTop(area: Area, height: number, gap = 0): [top: Area, rest: Area] {
  const taken = height + gap;
  return [{ ...area, height }, { ...area, top: area.top + taken, height: area.height - taken }];
}

export function cutBottom(area: Area, height: number, gap = 0): [rest: Area, bottom: Area] {
  return cutTop(area, area.height - height - gap, gap);
}

export function cutLeft(area: Area, width: number, gap = 0): [left: Area, rest: Area] {
  const taken = width + gap;
  return [{ ...area, width }, { ...area, left: area.left + taken, width: area.width - taken }];
}

/** Equal cells, row by row. A last row that is not full is centred. */
export function cellsOf(area: Area, count: number, columns: number, gap: number): Area[] {
  const rows = Math.ceil(count / columns);
  const across = (area.width + gap) / columns, down = (area.height + gap) / rows;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - count);
    return {
      left: area.left + (index % columns + missing / 2) * across,
      top: area.top + row * down,
      width: across - gap,
      height: down - gap,
    };
  });
}
