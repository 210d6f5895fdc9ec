package engine

// Tabled reports whether a veteran's last fight went through tables.
func (c *Company) Tabled(veteran int) bool { return c.engine.OnTables() && c.veterans[veteran].tabled }
