type Values = Record<string, string | number | boolean>;

const SELECT = 'Chọn';
const FOLDING = { expand: 'Mở rộng', collapse: 'Thu gọn' };

/**
 * React Aria's built-in labels and announcements, by its package and key. It throws on a package
 * that is missing here, so a new kind of control cannot fall back to English unnoticed.
 */
export const ARIA_STRINGS = {
  'react-aria-components': {
    selectPlaceholder: SELECT,
    tableResizer: 'Đổi độ rộng cột',
    dropzoneLabel: 'Vùng thả tệp',
    colorSwatchPicker: 'Bảng màu',
    progressListItemRoleDescription: 'bước',
    progressListItemCurrent: 'Đang làm',
    progressListItemCompleted: 'Đã xong',
    progressListItemNotCompleted: 'Chưa xong',
  },
  '@react-aria/overlays': { dismiss: 'Đóng' },
  '@react-aria/menu': { longPressMessage: 'Nhấn giữ hoặc bấm Alt và mũi tên xuống để mở' },
  '@react-aria/autocomplete': { collectionLabel: 'Gợi ý' },
  '@react-aria/searchfield': { 'Clear search': 'Xóa từ khóa' },
  '@react-aria/tree': FOLDING,
  '@react-aria/calendar': {
    previous: 'Tháng trước',
    next: 'Tháng sau',
    selectedDateDescription: ({ date }: Values) => `Ngày đã chọn: ${date}`,
    selectedRangeDescription: ({ dateRange }: Values) => `Khoảng đã chọn: ${dateRange}`,
    // These two mean the device's today. Our calendar marks Vietnam's, with `aria-current`.
    todayDate: ({ date }: Values) => `${date}`,
    todayDateSelected: ({ date }: Values) => `${date}, đã chọn`,
    dateSelected: ({ date }: Values) => `${date}, đã chọn`,
    startRangeSelectionPrompt: 'Bấm để chọn ngày bắt đầu',
    finishRangeSelectionPrompt: 'Bấm để chọn ngày kết thúc',
    minimumDate: 'Ngày sớm nhất có thể chọn',
    maximumDate: 'Ngày muộn nhất có thể chọn',
    dateRange: ({ startDate, endDate }: Values) => `${startDate} đến ${endDate}`,
  },
  '@react-aria/combobox': {
    buttonLabel: 'Mở danh sách',
    listboxLabel: 'Danh sách',
    countAnnouncement: ({ optionCount }: Values) => `Có ${optionCount} lựa chọn.`,
    selectedAnnouncement: ({ optionText }: Values) => `Đã chọn ${optionText}`,
    focusAnnouncement: (values: Values) =>
      [
        values.isGroupChange ? `Nhóm ${values.groupTitle}, có ${values.groupCount} lựa chọn. ` : '',
        values.optionText,
        values.isSelected ? ', đã chọn' : '',
      ].join(''),
  },
};
