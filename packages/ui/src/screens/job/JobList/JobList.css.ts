import { style, styleVariants } from '@vanilla-extract/css';
import { list as listings } from '../../../components/ListingList/ListingList.css';
import { onDesktop, onMobile } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const wideTiles = style([
  onMobile({ gridAutoColumns: 'min(300px, 85%)' }),
  onDesktop({ gridAutoColumns: `calc((100% - 2 * ${vars.space[4]}) / 2.6)` }),
]);

export const list = styleVariants({ row: [listings.row], strip: [listings.strip, wideTiles] });
