import type { ServiceQuestion } from '@chophien/domain';
import { Accordion } from '../../../primitives/Accordion/Accordion';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';

export function Questions({ questions }: { questions: readonly ServiceQuestion[] }) {
  if (questions.length === 0) return null;
  const sections = questions.map(({ question, answer }, index) => ({
    id: `question-${index}`,
    title: question,
    content: answer,
  }));

  return (
    <Stack as="section" gap={2}>
      <Heading level={2}>Câu hỏi thường gặp</Heading>
      <Accordion sections={sections} level={3} />
    </Stack>
  );
}
