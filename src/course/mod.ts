export { Heightfield, randomSource } from "../game/mod.ts";
export { decodeText, JsonFile } from "./json_file.ts";
export type { PropName } from "./kit.ts";
export { builtInCourses, type Course, findCourse, loadCourse, readCourse } from "./load.ts";
export { loadPicture } from "./picture.ts";
export type { Prop } from "./props.ts";
export { COURSE_VERSION, type Look, type WrittenCourseFile } from "./schema.ts";
export { type CourseFiles, type Draft, encodeCourse, writeCourse } from "./write.ts";
export { buildingsOf } from "./buildings.ts";
