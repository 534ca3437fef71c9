import { loyaltyRules, PATH } from '@chophien/domain';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { LoyaltyPage } from '../LoyaltyPage/LoyaltyPage';
import { RankTable } from '../LoyaltyPage/RankTable';

export function LoyaltyRulesScreen() {
  return (
    <LoyaltyPage title="Thể lệ hạng và điểm" path={PATH.loyaltyRules}>
      <Columns layout="halves" gap={3}>
        {loyaltyRules().map(({ title, rules }) => (
          <Card key={title} as="section">
            <Stack gap={2}>
              <Heading level={2} size={3}>
                {title}
              </Heading>
              <Stack gap={2} as="ul">
                {rules.map((rule) => (
                  <Text key={rule} as="li" size="compact">
                    {rule}
                  </Text>
                ))}
              </Stack>
            </Stack>
          </Card>
        ))}
      </Columns>
      <RankTable />
    </LoyaltyPage>
  );
}
