// How the picture dialog says that it read a picture.
const en = {
  by: {
    cells: 'Read cell by cell, as drawn.',
    sampling: 'Cut into even cells. Add more if a passage has closed.',
  },
  markersAt: {
    openings: 'The start and the goal are at the two openings.',
    dots: 'The start and the goal are at the two coloured marks.',
  },
  reset: 'Reset the settings',
};

const ko: typeof en = {
  by: {
    cells: '그림에 그려진 칸을 그대로 읽었습니다.',
    sampling: '그림을 같은 크기의 칸으로 나눴습니다. 통로가 막혔다면 칸 수를 늘리세요.',
  },
  markersAt: {
    openings: '시작과 목표는 두 출입구에 놓았습니다.',
    dots: '시작과 목표는 색으로 표시된 두 곳에 놓았습니다.',
  },
  reset: '처음 설정으로 되돌리기',
};

export const PICTURE_MESSAGES = { en, ko };
