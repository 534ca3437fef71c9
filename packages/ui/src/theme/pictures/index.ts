import { CATEGORY } from '@chophien/domain';
// Without `no-inline`, Vite would copy the smaller files into the JavaScript.
import appliance from './appliance.svg?no-inline';
import car from './car.svg?no-inline';
import electronics from './electronics.svg?no-inline';
import fashion from './fashion.svg?no-inline';
import furniture from './furniture.svg?no-inline';
import hobby from './hobby.svg?no-inline';
import job from './job.svg?no-inline';
import motorbike from './motorbike.svg?no-inline';
import other from './other.svg?no-inline';
import property from './property.svg?no-inline';
import service from './service.svg?no-inline';

/** The address of a root category's picture. */
export function categoryPicture(rootId: number): string {
  const pictures: Record<number, string> = {
    [CATEGORY.property]: property,
    [CATEGORY.job]: job,
    [CATEGORY.car]: car,
    [CATEGORY.motorbike]: motorbike,
    [CATEGORY.service]: service,
    [CATEGORY.electronics]: electronics,
    [CATEGORY.appliance]: appliance,
    [CATEGORY.furniture]: furniture,
    [CATEGORY.fashion]: fashion,
    [CATEGORY.hobby]: hobby,
  };
  return pictures[rootId] ?? other;
}
