/** Story globals that fix the width, in Storybook and in its tests. */
export const AT_320 = { viewport: { value: 'xs' } };
export const ON_PHONE = { viewport: { value: 'phone' } };
export const ON_DESKTOP = { viewport: { value: 'xl' } };
