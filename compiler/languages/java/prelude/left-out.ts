export const LEFT_OUT_CLASSES: ReadonlyMap<string, string> = new Map([]);
export const LEFT_OUT_MEMBERS: ReadonlyMap<string, string> = new Map([]);
