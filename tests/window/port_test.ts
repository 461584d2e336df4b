// Which socket a pad is in, from a stand-in for Linux's /sys.

import { equal, match, notEqual } from "node:assert/strict";
import { portOf } from "../../src/window/port.ts";

const NODES = {
  "input/event5": "usb1/1-2/1-2.4/1-2.4:1.0/input/input20/event5",
  "hidraw/hidraw3": "usb1/1-2/1-2.4/1-2.4:1.0/0003:054C:0CE6.0009/hidraw/hidraw3",
  "input/event6": "usb1/1-2/1-2.3/1-2.3:1.0/input/input21/event6",
  "input/event7": "usb1/1-7/1-7:1.0/bluetooth/hci0/hci0:256/input/input22/event7",
};

Deno.test("a port is the USB socket, not the number that the pad was given", async () => {
  await using cleanup = new AsyncDisposableStack();
  const sys = await Deno.makeTempDir();
  cleanup.defer(() => Deno.remove(sys, { recursive: true }));
  for (const [node, device] of Object.entries(NODES)) {
    for (const folder of [node.split("/")[0], device]) {
      await Deno.mkdir(`${sys}/${folder}`, { recursive: true });
    }
    await Deno.symlink(`${sys}/${device}`, `${sys}/${node}`);
  }
  const port = portOf("/dev/input/event5", sys);
  match(port, /usb1\/1-2\/1-2\.4$/);
  equal(portOf("/dev/hidraw3", sys), port);
  notEqual(portOf("/dev/input/event6", sys), port);
  for (const path of ["/dev/input/event7", "/dev/input/event8", "XInput#0", ""]) {
    equal(portOf(path, sys), "");
  }
});
