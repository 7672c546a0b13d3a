<?xml version="1.0"?>
<!-- Fire Escape: lasers march across the street. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">115</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <repeat><times>8+4*$rank</times><action>
        <wait>8</wait>
        <fire><direction type="sequence">130/(8+4*$rank)</direction><speed>1</speed><bullet label="laser-red"/></fire>
      </action></repeat>
      <wait>70</wait>
      <fire><direction type="absolute">240</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <repeat><times>8+4*$rank</times><action>
        <wait>8</wait>
        <fire><direction type="sequence">-130/(8+4*$rank)</direction><speed>1</speed><bullet label="laser-red"/></fire>
      </action></repeat>
      <wait>70</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>64-30*$rank</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>10+12*$rank</times><action>
        <fire><direction type="sequence">360/(10+12*$rank)</direction><speed>1</speed><bullet label="pellet-cyan"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
