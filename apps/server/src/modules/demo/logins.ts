const PASSWORD = 'chophien123';

/** Has something on every page of a seller. */
export const REGULAR = { full_name: 'Nguyễn Minh An', phone: '0900000001', password: PASSWORD };

/** Has nothing yet. */
export const NEWCOMER = { full_name: 'Trần Thu Hà', phone: '0900000002', password: PASSWORD };

export const SEEKER = { full_name: 'Lê Thị Ngọc', phone: '0900000003', password: PASSWORD };

export const RECRUITER = { full_name: 'Đặng Quốc Bảo', phone: '0900000004', password: PASSWORD };

export const AGENT = { full_name: 'Bùi Hoàng Long', phone: '0900000005', password: PASSWORD };

export const MEMBER = { full_name: 'Ngô Thùy Trang', phone: '0900000006', password: PASSWORD };

export const MODERATOR = { full_name: 'Phạm Gia Huy', phone: '0900000008', password: PASSWORD };

export const ADMINISTRATOR = { full_name: 'Võ Thanh Mai', phone: '0900000009', password: PASSWORD };

/** By what each is there to show. */
export const DEMO_ROLES = {
  seller: REGULAR,
  newcomer: NEWCOMER,
  'job seeker': SEEKER,
  recruiter: RECRUITER,
  agent: AGENT,
  'agent’s member': MEMBER,
  moderator: MODERATOR,
  administrator: ADMINISTRATOR,
};

export const DEMO_LOGINS = Object.values(DEMO_ROLES);
