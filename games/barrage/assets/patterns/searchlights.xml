<?xml version="1.0"?>
<!-- Searchlights: lasers that look for you. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0-(26)*(3+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">26</direction><speed>1</speed><bullet label="laser-cyan"/></fire>
      </action></repeat>
      <wait>50</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>14+16*$rank</times><action>
        <fire><direction type="sequence">360/(14+16*$rank)</direction><speed>1.2</speed><bullet label="pellet-gold"/></fire>
      </action></repeat>
      <wait>60-20*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
