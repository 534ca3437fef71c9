import type { PlaceSite } from '../../place/schemas';

// A few of the server's own streets and projects, by district id.

const STREETS: Record<number, PlaceSite[]> = {
  5: [
    { id: 5003, name: 'Trần Duy Hưng' },
    { id: 5002, name: 'Xuân Thủy' },
  ],
  778: [
    { id: 778_001, name: 'Huỳnh Tấn Phát' },
    { id: 778_005, name: 'Lâm Văn Bền' },
    { id: 778_004, name: 'Lê Văn Lương' },
    { id: 778_002, name: 'Nguyễn Thị Thập' },
  ],
};

const PROJECTS: Record<number, PlaceSite[]> = {
  778: [
    { id: 43, name: 'Eco Green Saigon' },
    { id: 1, name: 'Phú Mỹ Hưng' },
    { id: 9, name: 'Sunrise City' },
  ],
};

export function sampleStreets(districtId: number): PlaceSite[] {
  return STREETS[districtId] ?? [];
}

export function sampleProjects(districtId: number): PlaceSite[] {
  return PROJECTS[districtId] ?? [];
}
