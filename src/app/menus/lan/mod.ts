export { LanMenu } from "./lan_menu.ts";
export { LobbyMenu } from "./lobby_menu.ts";
