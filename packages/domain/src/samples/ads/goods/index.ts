import { SUBCATEGORY } from '../../../catalog';
import { AIR_CONDITIONERS, FRIDGES, WASHERS } from './appliances';
import { AUDIO_VIDEO, CAMERAS } from './audioVideo';
import { BAGS, CLOTHING, SHOES } from './clothes';
import { ACCESSORIES, DESKTOPS, LAPTOPS } from './computers';
import { BEDS, CABINETS, DECOR, SEATING } from './furniture';
import { HOUSEWARES, KITCHENWARE } from './housewares';
import { PETS, PLANTS } from './living';
import { BOOKS, COLLECTIBLES, INSTRUMENTS } from './pastimes';
import { BABY, BEAUTY, WATCHES } from './personal';
import { PHONES, TABLETS } from './phones';
import type { Product } from './product';
import { BICYCLES, SPORTS_GEAR } from './sports';

export const PRODUCTS: Record<number, Product[]> = {
  [SUBCATEGORY.phone]: PHONES,
  [SUBCATEGORY.tablet]: TABLETS,
  [SUBCATEGORY.laptop]: LAPTOPS,
  [SUBCATEGORY.desktop]: DESKTOPS,
  [SUBCATEGORY.camera]: CAMERAS,
  [SUBCATEGORY.television]: AUDIO_VIDEO,
  [SUBCATEGORY.accessory]: ACCESSORIES,
  [SUBCATEGORY.fridge]: FRIDGES,
  [SUBCATEGORY.airConditioner]: AIR_CONDITIONERS,
  [SUBCATEGORY.washer]: WASHERS,
  [SUBCATEGORY.kitchen]: KITCHENWARE,
  [SUBCATEGORY.household]: HOUSEWARES,
  [SUBCATEGORY.seating]: SEATING,
  [SUBCATEGORY.cabinet]: CABINETS,
  [SUBCATEGORY.bed]: BEDS,
  [SUBCATEGORY.decor]: DECOR,
  [SUBCATEGORY.clothing]: CLOTHING,
  [SUBCATEGORY.shoes]: SHOES,
  [SUBCATEGORY.bag]: BAGS,
  [SUBCATEGORY.watch]: WATCHES,
  [SUBCATEGORY.beauty]: BEAUTY,
  [SUBCATEGORY.baby]: BABY,
  [SUBCATEGORY.pet]: PETS,
  [SUBCATEGORY.plant]: PLANTS,
  [SUBCATEGORY.instrument]: INSTRUMENTS,
  [SUBCATEGORY.book]: BOOKS,
  [SUBCATEGORY.sport]: SPORTS_GEAR,
  [SUBCATEGORY.bicycle]: BICYCLES,
  [SUBCATEGORY.collectible]: COLLECTIBLES,
};
