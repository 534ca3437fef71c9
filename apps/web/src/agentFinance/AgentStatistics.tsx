import {
  getCommissionStatistic,
  getInvoiceStatistic,
  getMemberStatistic,
  getTransactionStatistic,
  useCall,
} from '@chophien/api';
import {
  type DateType,
  dateTypeSchema,
  type StatisticTopic,
  statisticTopicSchema,
} from '@chophien/domain';
import { AgentStatisticsPanel } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';

export function AgentStatistics() {
  const [query, setQuery] = useSearchParams();
  const topic = statisticTopicSchema.safeParse(query.get('topic')).data ?? 'commission';
  const date_type = dateTypeSchema.safeParse(query.get('date_type')).data ?? 'day';
  const inputOf = (each: StatisticTopic) => (each === topic ? { date_type } : null);

  const statistics = {
    commission: useCall(getCommissionStatistic, inputOf('commission')),
    invoice: useCall(getInvoiceStatistic, inputOf('invoice')),
    transaction: useCall(getTransactionStatistic, inputOf('transaction')),
    member: useCall(getMemberStatistic, inputOf('member')),
  };

  function show(topic: StatisticTopic, date_type: DateType) {
    setQuery({ ...Object.fromEntries(query), topic, date_type }, { replace: true });
  }

  return (
    <AgentStatisticsPanel
      topic={topic}
      dateType={date_type}
      statistics={statistics}
      onChange={show}
    />
  );
}
