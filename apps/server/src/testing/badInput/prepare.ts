export const PREPARE = {};
