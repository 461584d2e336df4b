export { SettingsMenu } from "./settings_menu.ts";
