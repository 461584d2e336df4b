export type { PropName } from "./kit.ts";
export { builtInCourses, type Course, DEFAULT_COURSE, findCourse, loadCourse } from "./load.ts";
export type { Prop } from "./props.ts";
export { COURSE_VERSION, type Look, type WrittenCourseFile } from "./schema.ts";
