import { loyaltyQuestions, PATH } from '@chophien/domain';
import { Accordion } from '../../../primitives/Accordion/Accordion';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { LoyaltyPage } from '../LoyaltyPage/LoyaltyPage';

export function LoyaltyQuestionsScreen() {
  const sections = loyaltyQuestions().map(({ question, answer }, index) => ({
    id: String(index),
    title: question,
    content: <Text>{answer}</Text>,
  }));

  return (
    <LoyaltyPage title="Hỏi đáp về hạng và điểm" path={PATH.loyaltyQuestions}>
      <Accordion sections={sections} defaultOpen={['0']} level={2} />
      <Text tone="muted">
        Chưa thấy câu trả lời? Bạn hãy <Link href={PATH.contact}>gửi câu hỏi cho chúng tôi</Link>.
      </Text>
    </LoyaltyPage>
  );
}
