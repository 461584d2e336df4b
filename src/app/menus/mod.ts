export { TitleMenu } from "./title_menu.ts";
