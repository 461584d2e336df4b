// Which socket a pad is in, to tell identical pads apart. Most paths that SDL gives only number the
// pads in the order that they came, and would swap two that come back in the other order.

const LINUX_NODE = /^\/dev\/(?:input\/)?(?<name>(?<kind>event|js|hidraw)\d+)$/;
/** As far as the last hub and socket, such as ".../usb1/1-2/1-2.4". */
const USB_SOCKET = /^.*\/\d+-[\d.]+(?=\/)/;
const WINDOWS_HID = /^\\\\\?\\hid#/i;

/** "" if the path does not tell. */
export function portOf(path: string, classes = "/sys/class"): string {
  if (WINDOWS_HID.test(path)) return path;
  const { name, kind } = path.match(LINUX_NODE)?.groups ?? {};
  if (!name) return "";
  try {
    const device = Deno.realPathSync(`${classes}/${kind === "hidraw" ? kind : "input"}/${name}`);
    // Every wireless pad is behind the one adapter.
    return device.includes("/bluetooth/") ? "" : device.match(USB_SOCKET)?.[0] ?? "";
  } catch {
    // It has gone again, or a sandbox hides /sys.
    return "";
  }
}
