export { Heightfield, randomSource } from "../game/mod.ts";
export type { PropName } from "./kit.ts";
export { builtInCourses, type Course, findCourse, loadCourse } from "./load.ts";
export type { Prop } from "./props.ts";
export { COURSE_VERSION, type Look, type WrittenCourseFile } from "./schema.ts";
