upright_cabinet_tool(tanks_editor GAME tanks)
