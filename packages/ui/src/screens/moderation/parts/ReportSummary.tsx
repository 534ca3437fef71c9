import { formatNumber, type ReportDigest } from '@chophien/domain';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { quote } from './parts.css';

export function ReportSummary({ reports }: { reports: ReportDigest }) {
  return (
    <Stack gap={2}>
      <Stack as="ul" gap={0}>
        {reports.reasons.map(({ name, count }) => (
          <Text key={name} as="li" size="compact">
            <Text as="span" size="compact" weight="strong">
              {name}
            </Text>
            {` · ${formatNumber(count)} người`}
          </Text>
        ))}
      </Stack>
      {reports.notes.map(({ id, text }) => (
        <div key={id} className={quote}>
          <Text size="compact" keepBreaks>
            {text}
          </Text>
        </div>
      ))}
    </Stack>
  );
}
