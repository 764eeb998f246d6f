/* What Snakestep gives a program. ROWS and COLS, the lesson's board, are defined before this. */
#define UP 1
#define DOWN 2
#define RIGHT 3
#define LEFT 4

void draw_cell(int x, int y);  /* paint a cell as snake */
void erase_cell(int x, int y); /* paint it as background */
int food_x(void);
int food_y(void);
int is_wall(int x, int y);     /* 1 for a wall, and for anything off the board */
