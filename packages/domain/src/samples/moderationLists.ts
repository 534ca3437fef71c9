import type { BannedWord } from '../moderation/bannedWords';
import type {
  ReceivedFeedback,
  ReportedConversation,
  ReportedListing,
} from '../moderation/reports';
import type { ProposedStreet } from '../place/streetProposal';
import { starterBannedTerms } from '../screening/starterTerms';
import { HOUR_MS } from '../time/format';
import { SAMPLE_NOW, sampleListings } from './listings';
import { sampleReportDigest } from './moderationReviews';

const hoursAgo = (hours: number) => new Date(SAMPLE_NOW - hours * HOUR_MS).toISOString();

export function sampleReportedListings(): ReportedListing[] {
  const gone = {
    count: 1,
    reasons: [{ name: 'Đã bán, đã cho thuê hoặc đã tuyển đủ', count: 1 }],
    notes: [],
    last_reported_at: hoursAgo(30),
  };
  return sampleListings({ count: 2 }).map((listing, index) => ({
    listing,
    reports: index === 0 ? sampleReportDigest() : gone,
    outcome: null,
  }));
}

export function sampleReportedConversations(): ReportedConversation[] {
  return [
    {
      id: 1,
      listing_id: 41,
      listing_title: 'Honda Vision 2021 chính chủ',
      reporter: { id: 3, name: 'Lê Thị Minh' },
      reported: { id: 8, name: 'Đỗ Văn Tài' },
      reason: 'Có dấu hiệu lừa đảo',
      note: 'Người này xin mã xác thực của tôi.',
      messages: [
        { by_reported: false, text: 'Xe còn không bạn?', sent_at: hoursAgo(5) },
        {
          by_reported: true,
          text: 'Còn nhé. Bạn đọc mã vừa gửi về máy để mình giữ xe.',
          sent_at: hoursAgo(4),
        },
        { by_reported: true, text: null, sent_at: hoursAgo(3.5) },
      ],
      reported_at: hoursAgo(3),
      outcome: null,
    },
  ];
}

export function sampleReceivedFeedback(): ReceivedFeedback[] {
  return [
    {
      id: 1,
      topic: 'Dữ liệu cá nhân',
      body: 'Có người đăng tin bằng ảnh nhà tôi.\nNhờ Chợ Phiên gỡ giúp.',
      sender: { id: 3, name: 'Lê Thị Minh', phone: '0912345678', email: 'minh@example.com' },
      created_at: hoursAgo(26),
      handled: null,
    },
    {
      id: 2,
      topic: 'Góp ý khác',
      body: 'Mong có thêm danh mục máy nông nghiệp.',
      sender: { id: 7, name: 'Phạm Quốc Huy', phone: '0987654321', email: null },
      created_at: hoursAgo(2),
      handled: null,
    },
  ];
}

export function sampleStreetsToReview(): ProposedStreet[] {
  return [
    {
      id: 1,
      name: 'Nguyen Van Quy',
      district_id: 778,
      location: 'Quận 7, TP. Hồ Chí Minh',
      proposers: 3,
      proposed_at: hoursAgo(50),
    },
    {
      id: 2,
      name: 'Dương Khuê',
      district_id: 5,
      location: 'Quận Cầu Giấy, Hà Nội',
      proposers: 1,
      proposed_at: hoursAgo(4),
    },
  ];
}

export function sampleBannedWords(): BannedWord[] {
  return [
    { term: 'sim rác', group: 'other', except: ['chặn sim rác'], enabled: true, is_starter: false },
    ...starterBannedTerms().map((word) => ({
      ...word,
      enabled: word.term !== 'cocain',
      is_starter: true,
    })),
  ];
}
