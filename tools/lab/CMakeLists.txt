upright_cabinet_tool(lab)
upright_embed_assets(tool_lab lab_assets assets)
