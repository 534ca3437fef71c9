import { type HousePrices, PRICES_ANCHOR, priceTrend, propertyHomeUrl } from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PriceFigure } from '../PriceFigure';
import { basisInWords, PRICE_NAMES } from '../priceWords';
import { Sparkline } from './Sparkline';

export interface DistrictPricesCardProps {
  /** A district's prices. Without any, nothing is rendered. */
  prices: HousePrices;
  /** The kind of property to show, if it has prices of its own. */
  propertyType?: number;
}

export function DistrictPricesCard({ prices, propertyType }: DistrictPricesCardProps) {
  const trend = priceTrend(prices, propertyType);
  if (!trend) return null;

  const { deal, district_id, district_name } = prices;
  const property_type = trend.series.property_type ?? 'all';
  const kind = property_type === 'all' ? 'nhà đất' : trend.series.name.toLowerCase();

  return (
    <Card>
      <Section size="small" title={`${PRICE_NAMES[deal]} ${kind} tại ${district_name}`}>
        <Stack gap={2}>
          <PriceFigure trend={trend} deal={deal} />
          {trend.change && <Sparkline months={trend.months} />}
          <Text size="caption" tone="muted">
            {basisInWords(trend)}
          </Text>
          <Link
            variant="standalone"
            href={`${propertyHomeUrl({ deal, district_id, property_type })}#${PRICES_ANCHOR}`}
          >
            Xem giá từng tháng
          </Link>
        </Stack>
      </Section>
    </Card>
  );
}
