export { brandsOf, checkModel } from './brands';
export { describeAttributes, highlightsOf } from './describe';
export { SUBCATEGORY } from './ids';
export { postingConfigFor } from './postingConfig';
export { CATEGORY_TREE } from './tree';
