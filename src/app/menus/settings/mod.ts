export { offerGuide } from "./guide_menu.ts";
export { SettingsMenu } from "./settings_menu.ts";
