package protocol

// Menu is a folded group in the playground's side column. Its title is the string group.MENU.
type Menu string

// The menus.
const (
	MenuValues  Menu = "values"
	MenuLink    Menu = "link"
	MenuPage    Menu = "page"
	MenuRights  Menu = "rights"
	MenuCursor  Menu = "cursor"
	MenuRereads Menu = "rereads"
	MenuMemory  Menu = "memory"
	MenuNetwork Menu = "network"
	MenuCrowd   Menu = "crowd"
)

// The menus under Faults and under Fixes, from the top.
var (
	ActionMenus  = []Menu{MenuValues, MenuLink, MenuPage, MenuRights, MenuCrowd}
	SettingMenus = []Menu{MenuCursor, MenuRereads, MenuMemory, MenuNetwork, MenuRights, MenuCrowd}
)

// Rank moves a row to one end of its menu. Rows of equal rank keep the order of their table.
type Rank int8

// The ranks. Most rows have neither.
const (
	First Rank = -1
	Last  Rank = 1
)

// Input is how a form asks for a field.
type Input uint8

// The inputs.
const (
	NumberInput Input = iota
	RoomInput
	LineInput
	LinesInput
	FlagInput
	KeyInput // a checkbox that, when ticked, sends a new random string
)
